"""Canvas's REST API. Each place that is cited is in instructure/canvas-lms.

Uploads follow doc/api/file_uploads.md and app/controllers/content_migrations_controller.rb.
"""

import json
import re
import zipfile
from io import BytesIO
from urllib.parse import urlencode

from tests.publish.canvas_course import CanvasCourse, alive
from tests.publish.fake import Fake, parts

API = "/api/v1/courses/7"
NOT_FOUND = 404, {}, {"errors": [{"message": "The specified resource does not exist."}]}
PAGE_SIZE = 3


class FakeCanvas(Fake):
    token = "7~canvas-secret"

    def __init__(self):
        super().__init__()
        self.migrations, self.imports, self.issues = [], [], []
        self.course = CanvasCourse()
        self.confirm_at = None

    def answer(self, request):
        if request.headers["Authorization"] != f"Bearer {self.token}":
            message = f"Invalid access token {request.headers['Authorization']}"
            return 401, {}, {"errors": [{"message": message}]}
        path = request.path
        if (request.method, path) == ("POST", f"{API}/content_migrations"):
            return 200, {}, self.create(request.form)
        if found := re.fullmatch(rf"{API}/(pages|quizzes|modules|files)/?([^/]*)/?(.*)", path):
            kind, name, rest = found.groups()
            return getattr(self, kind)(request, name, rest)
        number = int(re.findall(r"\d+", path.removeprefix(API))[-1])
        if path.endswith("/download"):  # app/helpers/attachment_helper.rb: to another origin
            return 302, {"Location": f"{self.storage}/files/{number}"}, b""
        if number >= len(self.migrations):
            return NOT_FOUND
        migration = self.migrations[number]
        if "create_success" in path:
            migration["state"] = "queued"
        elif "/progress/" in path:
            if migration["state"] == "running":
                self.run(migration)
            migration["state"] = {"queued": "running"}.get(migration["state"], migration["state"])
            return 200, {}, {"workflow_state": migration["state"]}
        elif path.endswith("migration_issues"):
            return self.listing(request, migration["issues"])
        return 200, {}, self.describe(number)

    def listing(self, request, items):
        """doc/api/pagination.md: a page may be shorter than was asked for."""
        page = int(request.query.get("page", 1))
        link = f"{self.origin}{request.path}?{urlencode(request.query | {'page': page + 1})}"
        more = {"Link": f'<{link}>; rel="next"'} if len(items) > page * PAGE_SIZE else {}
        return 200, more, items[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]

    def pages(self, request, name, rest):
        """app/controllers/wiki_pages_api_controller.rb: get_wiki_page; update also creates."""
        found = (p for p in alive(self.course.pages) if name in (p["url"], f"page_id:{p['id']}"))
        page = next(found, None)
        if request.method == "PUT":
            page = page or self.course.add(self.course.pages, url=name, title=name, body="")
            page |= fields(request, "wiki_page")
        if page is None:
            return NOT_FOUND
        if rest == "date_details":  # app/controllers/learning_object_dates_controller.rb: show
            return 200, {}, {key: page.get(key) for key in ("unlock_at", "lock_at")}
        shown = ("url", "title", "published", "todo_date", "publish_at")  # lib/api/v1/wiki_page.rb
        return 200, {}, {"page_id": page["id"]} | {key: page.get(key) for key in shown}

    def quizzes(self, request, name, _):
        """app/serializers/quizzes/quiz_serializer.rb; lib/api/v1/quiz.rb: update_api_quiz."""
        quizzes = alive(self.course.quizzes)
        if request.method == "GET":
            return self.listing(request, [{**quiz, "qti": None} for quiz in quizzes])
        (quiz,) = (each for each in quizzes if each["id"] == int(name))
        quiz |= fields(request, "quiz")
        return 200, {}, {}

    def files(self, request, *_):
        return self.listing(
            request,
            [
                {
                    "display_name": file["name"],
                    "size": len(file["data"]),
                    "url": f"{self.origin}/files/{file['id']}/download",
                }
                for file in self.course.files
                if request.query["search_term"] in file["name"]
            ],
        )

    def modules(self, request, name, rest):
        """app/controllers/context_modules_api_controller.rb: update and set_position."""
        modules = self.course.modules_in_order()
        if not name:
            return self.listing(request, [self.module_json(module) for module in modules])
        (module,) = (each for each in modules if each["id"] == int(name))
        if rest and request.method == "GET":
            return self.listing(request, [item_json(item) for item in alive(module["items"])])
        if rest:
            number = fields(request, "module_item")["content_id"]
            module["items"] += [quiz for quiz in self.course.quizzes if quiz["id"] == number]
            return 200, {}, {}
        changes = fields(request, "module")
        if changes.get("published") and not changes.pop("skip_content_tags", False):
            for item in module["items"]:
                item["published"] = True
        if "position" in changes:
            self.course.insert_at(module, changes.pop("position"))
        module |= changes
        return 200, {}, {}

    def module_json(self, module):
        """lib/api/v1/context_module.rb: no migration id, and no items if there are many."""
        shown = {key: module[key] for key in ("id", "name", "position", "published")}
        items = [item_json(item) for item in alive(module["items"])]
        shown["items_url"] = f"{self.origin}{API}/modules/{module['id']}/items"
        return shown | ({"items": items} if len(items) <= PAGE_SIZE else {})

    def describe(self, number):
        address = f"{self.origin}{API}/content_migrations/{number}"
        return {
            "id": number,
            "progress_url": f"{self.origin}/api/v1/progress/{number}",
            "migration_issues_url": f"{address}/migration_issues",
        }

    def create(self, form):
        assert form["migration_type"] == "canvas_cartridge_importer"
        assert form["settings[overwrite_quizzes]"] == "true"
        number = len(self.migrations)
        self.migrations.append({"size": int(form["pre_attachment[size]"]), "state": "waiting"})
        signed = {"key": str(number), "Signature": "a+b/c="}
        ticket = {"upload_url": f"{self.storage}/bucket", "upload_params": signed}
        return {**self.describe(number), "pre_attachment": ticket}

    def store(self, request):
        """The file store is another host, which must never see the token."""
        assert self.token not in str(request.headers)
        return self.intercept(request, self.receive)

    def receive(self, request):
        if request.method == "GET":
            (file,) = (f for f in self.course.files if request.path == f"/files/{f['id']}")
            return 200, {}, file["data"]
        form = {
            part.get_param("name", header="Content-Disposition"): part.get_payload(decode=True)
            for part in parts(request)
        }
        assert list(form) == ["key", "Signature", "file"]
        assert form["Signature"] == b"a+b/c="
        number = int(form["key"])
        migration = self.migrations[number]
        assert len(form["file"]) == migration["size"]
        migration["zip"] = zipfile.ZipFile(BytesIO(form["file"]))
        if number % 2:  # the documents allow either ending
            migration["state"] = "queued"
            return 201, {}, {"id": number}
        confirm = f"{self.confirm_at or self.origin}/api/v1/files/{number}/create_success"
        return 303, {"Location": confirm}, b""

    def run(self, migration):
        files = {name: migration["zip"].read(name) for name in migration["zip"].namelist()}
        assert b'href="course_settings/canvas_export.txt"' in files["imsmanifest.xml"]
        self.imports.append(files)
        migration["state"], migration["issues"], self.issues = "completed", self.issues, []
        self.course.run_import(files)


def fields(request, kind):
    """Rails reads JSON and a form alike."""
    if request.headers["Content-Type"] == "application/json":
        return json.loads(request.body)[kind]
    return {key[len(kind) + 1 : -1]: json.loads(text) for key, text in request.form.items()}


def item_json(item):
    if "url" in item:
        return {"type": "Page", "page_url": item["url"]}
    return {"type": "Quiz", "content_id": item["id"]}
