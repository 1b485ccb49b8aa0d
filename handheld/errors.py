"""The one error that reaches a user."""


class UserError(Exception):
    """Bad input or a bad environment. The message is one line that names the cause."""


def one_line(error: UserError | OSError) -> str:
    if isinstance(error, UserError):
        return str(error)
    place = f"{error.filename}: " if error.filename else ""
    return f"{place}{error.strerror or error}"
