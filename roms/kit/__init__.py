"""The porting kit and its commands.

`questions.py` says what a port must answer, and `replay.py` answers it. `vectors/` makes the questions that
`export/` writes and `conform/` asks. `records.py` prints a saved game as records.
"""
