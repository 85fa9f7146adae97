import pytest

from lessonreel.base.findings import Problem
from lessonreel.values import quantity, same
from lessonreel.values.canonical import decode, encode
from tests.values.support import scope_of, table_scope

CLEAN = "rider,distance [km],ride time\nAnn,2.5,1200\nBo,5,-21\n"


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", "\t"),
        "rider,distance,ride time\n,(km),\nAnn,2.5,1200\nBo,5,-21\n",
        CLEAN.replace(",", "\t").encode("utf-16"),
        ("Zoë’s rides\n" + CLEAN).encode("cp1252"),
        "rider,distance (km),ride time\n,km,-\nAnn,2.5,1200\nBo,5,-21\n",
        CLEAN.replace(",", " , "),
        CLEAN.replace("\n", ",,\n"),
        CLEAN.replace("\n", "\n\n,,\n"),
        "Rides in May\n\n" + CLEAN,
        "Rides in May,,\nExported by me,,\n,,\n" + CLEAN,
        "Rides; May, 2024\n" + CLEAN,
        "rider;distance [km];ride time\nAnn;2,5;1.200\nBo;5;−21\n",
        "sep=;\nrider;distance [km];ride time\nAnn;2,5;1 200\nBo;5;-21",
        'RIDER,DISTANCE (KM),Ride_Time\n"Ann","2.5","1,200"\nBo,5.0,(21)\n',
        "rider,distance,ride time\nAnn,2.5 km,1.2e3\nBo,5000 m,-21\n",
        ",rider,distance [km],ride time\n0,Ann,2.5,1200\n1,Bo,5,-21\n",
    ],
)
def test_a_table_as_people_save_it(tmp_path, content):
    scope = table_scope(tmp_path, content)
    assert not scope.findings
    table = scope.values["t"]
    assert table.rider == ("Ann", "Bo") and len(table) == 2
    assert same(table.distance, quantity("[2.5, 5] km"))
    assert list(scope.evaluate('t["ride time"]')) == [1200, -21]


def test_money_percentages_and_codes(tmp_path):
    content = 'price,tax,up [%],zip,size [text]\n"$1,200.50",5%,2,02134,8\n-$3,7.5%,4,10001,10+\n'
    table = table_scope(tmp_path, content).values["t"]
    assert same(table.price, quantity("[1200.5, -3] USD"))
    assert same(table.tax, [0.05, 0.075]) and same(table.up, [0.02, 0.04])
    assert (table.zip, table.size) == (("02134", "10001"), ("8", "10+"))


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("x,y\n1,2\n\n3,\n", 4, "empty"),
        ("x,y\n1,2\n3\n", 3, "empty"),
        ("x,y\n1,\n2,\n3,4\n", 2, "empty"),
        ("x\n1\n\n3\n", 3, "empty"),
        ('x\n1\n""\n3\n', 3, "empty"),
        ('x,y\n"a\nb",2\nc,n/a\n', 4, "'n/a' is not a number"),
        ("x,y\n1,2\n3,4,5\n", 3, "3 cells"),
        ("x;y\n1;1.234\n", 2, "two ways"),
        ("x\n5%\n7\n", 3, "differs in unit"),
        ("x\n$5\n€7\n", 3, "unit mismatch"),
        ("x [kmm]\n1\n", 1, "unknown unit"),
        ("x,x\n1,2\n", 1, "two columns"),
        ("1,2\n3,4\n", 1, "header"),
        ("x,y\n", 1, "no rows"),
        ("", 0, "empty"),
        ('x,y\n1,"2\n3,4\n', 2, "quotes"),
        ("who,y\na,1\nb,2\nTotal,3\n", 4, "would count as data"),
        (b"x\n\x00\x01", 1, "UTF-8"),
        ("Ann,5\nBo,7\nCy,8\n", 1, "data or a header"),
        ("Ann,5%,2010\nBo,7%,2011\n", 1, "data or a header"),
        ("Ann,,4\nBo,7,5\nCy,8,1\n", 2, "data or a header"),
        ("city,pop\nParis, France,5\nRome, Italy,7\nOslo, Norway,8\n", 2, "3 cells"),
        ("city,land\nParis, Texas,USA\nRome, Lazio,Italy\nOslo, Viken,Norway\n", 2, "3 cells"),
        ("item,cost\nBed,1,200\nCar,9,500\n", 2, "3 cells"),
        ("n,v\na,1\nb,2\n,3\n", 4, "sum up"),
        ("n,v\na,1\nb,2\nTotal sales,3\n", 4, "sum up"),
        ("n,v\na,1\nb,2\nGesamt,3\n", 4, "sum up"),
        ("n,v\na,14\nb,23\nEveryone,37\n", 4, "sum up"),
        ("n,v\nWorld,60\na,14\nb,23\nc,23\n", 2, "sum up"),
        ("n,v\na,14\nb,23\nSubtotal A,37\nc,9\n", 4, "sum up"),
        ("n,v\na,14\nb,22\nClass average,18\n", 4, "sum up"),
        ("year,v\n2020,14\n2021,22\nBoth,36\n", 4, "sum up"),
        ("year,v\n2020,14\n2021,22\n,36\n", 4, "sum up"),
        ("v\n14\n22\n5\n41\n", 5, "sum up"),
        ("n,v\na,14\nb,22\nSource: the census\n", 4, "no numbers"),
    ],
)
def test_a_fault_is_found_at_the_tables_own_line(tmp_path, content, line, cause):
    (finding,) = table_scope(tmp_path, content, used="=t.y").findings
    assert (finding.file, finding.line) == ("t.csv", line)
    assert cause in finding.message


@pytest.mark.parametrize("name", ["../private.csv", "link.csv", "{outside}"])
def test_a_table_must_be_inside_the_course(tmp_path, name):
    outside, course = tmp_path / "private.csv", tmp_path / "course"
    outside.write_text(CLEAN)
    course.mkdir()
    (course / "link.csv").symlink_to(outside)
    scope = scope_of({"t": f'=table("{name.format(outside=outside)}")'}, folder=course)
    assert "outside the course" in scope.findings[0].message


def test_a_missing_table_gets_the_nearest_name(tmp_path):
    (tmp_path / "rides.csv").write_text(CLEAN)
    scope = scope_of({"t": '=table("ride.csv")'}, folder=tmp_path)
    assert "did you mean 'rides.csv'" in scope.findings[0].message


@pytest.mark.parametrize(
    "content",
    [
        "n,v\na,1\nb,2\nc,3\n",
        "n,v\nSavings,20\nWants,30\nNeeds,50\n",
        "n,v\nnone,1\none,2\ntwo,1\n",
        "x,y\n1,2\n2,3\n3,5\n",
        "n,v\nShell,5\nTotal Energies,4\nBP,7\n",
        "land,2019,2020\nUK,1500,7\nPeru,6,8\nChad,1,9\n",
        "name,mark,2\nAnn,5,7\nBo,6,8\nCy,1,9\n",
    ],
)
def test_true_rows_and_headers_are_not_refused(tmp_path, content):
    assert len(table_scope(tmp_path, content).values["t"]) == 3


def test_a_total_can_be_kept(tmp_path):
    (tmp_path / "t.csv").write_text("n,v\na,14\nb,23\nc,37\n")
    scope = scope_of({"v": '=sum(table("t.csv", all_rows=True).v)'}, folder=tmp_path)
    assert scope.values == {"v": 74}


def test_only_the_cells_that_are_used_must_be_whole(tmp_path):
    scope = table_scope(tmp_path, "town,old,new\nAsh,,12\nBirch,7,15\nCedar,9,11\n")
    assert not scope.findings
    results = "[max(t.new), t[0].new, t[1].old, sum(t[1:].old), len(t)]"
    assert list(scope.evaluate(results)) == [15, 12, 7, 16, 3]
    for expression in ("sum(t.old)", "t[0].old", "t[t.new < 13].old"):
        with pytest.raises(Problem, match=r"t\.csv:2: column 'old': this cell is empty"):
            scope.evaluate(expression)
    in_a_scene = decode(encode(scope.values["t"]))
    assert list(in_a_scene.new) == [12, 15, 11]
    with pytest.raises(Problem, match=r"t\.csv:2"):
        sum(in_a_scene.old)


def test_computed_columns_must_be_equally_long():
    scope = scope_of({"t": "=table(x=[1, 2], y=[1])"})
    assert "x has 2, y has 1" in scope.findings[0].message
