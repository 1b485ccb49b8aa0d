import ast
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_no_field_hides_a_type_that_its_class_uses():
    """From Python 3.14 annotations are read late, when `date: date` would find the field and not the type."""
    clashes = []
    for path in (*ROOT.glob("handheld/**/*.py"), *ROOT.glob("roms/**/*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ClassDef):
                fields = [line for line in node.body if isinstance(line, ast.AnnAssign)]
                used = {
                    n.id for field in fields for n in ast.walk(field.annotation) if isinstance(n, ast.Name)
                }
                clashes += [(node.name, field.target.id) for field in fields if field.target.id in used]
    assert clashes == []
