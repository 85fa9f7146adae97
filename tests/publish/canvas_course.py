"""What an import does to a Canvas course, and what a student then gets.

Each place that is cited is in instructure/canvas-lms, unless another repository is named. Importers
are in app/models/importers, and converters in lib/cc/importer/canvas.
"""

import re
from itertools import count

import lxml.html

from tests.package.reading import xml


def alive(records):
    return [each for each in records if not each.get("deleted")]


def imported(records, migration_id):
    """The importers' `where(migration_id:).first`, which also finds what is deleted."""
    return next((each for each in records if each.get("migration_id") == migration_id), None)


class CanvasCourse:
    def __init__(self):
        self.pages, self.quizzes, self.modules, self.files = [], [], [], []
        self.numbers = count(1)
        self.requires_usage_rights = False

    def add(self, records, **fields):
        records.append({"id": next(self.numbers), "published": False, **fields})
        return records[-1]

    def add_module(self, name, *items):
        """The teacher makes a module at the end of the list."""
        return self.add(self.modules, name=name, items=list(items), position=self.last() + 1)

    def last(self):
        return max((module["position"] for module in self.modules), default=0)

    def insert_at(self, module, position):
        """gems/acts_as_list/lib/active_record/acts/list.rb: insert_at."""
        was = module["position"]
        for other in self.modules:
            if min(was, position) <= other["position"] <= max(was, position):
                other["position"] += 1 if position < was else -1
        module["position"] = position

    def run_import(self, files):
        """course_content_importer.rb: import_content, in its order."""
        paths = self.import_files(files)
        self.import_tracks(files.get("course_settings/media_tracks.xml", b"<media_tracks/>"))
        for name, data in files.items():
            if name.endswith("assessment_meta.xml"):
                self.import_quiz(xml(data), files)
            elif name.startswith("wiki_content/"):
                self.import_page(name, lxml.html.fromstring(data), paths)
        self.import_modules(xml(files["course_settings/module_meta.xml"]))

    def record(self, records, migration_id):
        """An import makes what is new, and brings back what was deleted as unpublished."""
        found = imported(records, migration_id) or self.add(records, migration_id=migration_id)
        if found.pop("deleted", False):
            found["published"] = False
        return found

    def import_files(self, files):
        resources = xml(files["imsmanifest.xml"]).xpath("//resource[starts-with(@href, 'web_res')]")
        paths = {each.get("href"): each.get("identifier") for each in resources}
        for path, key in paths.items():
            # lib/file_in_context.rb, attach: other content is renamed, and replaces nothing.
            name = path.rpartition("/")[2]
            file = {"name": name, "migration_id": key, "data": files[path]}
            if not any(file.items() <= other.items() for other in self.files):
                if any(other["name"] == name for other in self.files):
                    file["name"] = name.replace(".", f"-{len(self.files)}.")
                self.add(self.files, **file, tracks={})
            # attachment_importer.rb, import_from_migration; app/models/attachment.rb,
            # set_publish_state_for_usage_rights; app/models/usage_rights.rb, USE_JUSTIFICATIONS.
            rights = xml(files["course_settings/files_meta.xml"]).xpath(
                "//file[@identifier=$key]/usage_rights[@use_justification='own_copyright']", key=key
            )
            imported(self.files, key)["locked"] = self.requires_usage_rights and not rights
        return paths

    def import_tracks(self, data):
        """media_track_converter.rb; media_track_importer.rb; app/models/media_track.rb."""
        for media in xml(data).iter("media"):
            video = imported(self.files, media.get("identifierref"))
            for track in media.iter("track"):
                assert track.get("kind") in ("subtitles", "captions")
                if re.fullmatch("[A-Za-z-]+", track.get("locale")):
                    captions = imported(self.files, track.get("identifierref"))
                    video["tracks"][track.get("locale")] = captions["data"]

    def import_page(self, name, html, paths):
        """wiki_converter.rb, convert_wiki; wiki_page_importer.rb, import_from_migration."""
        meta = {each.get("name"): each.get("content") for each in html.iter("meta")}
        assert meta["workflow_state"] == "unpublished"  # which leaves a published page published
        page = self.record(self.pages, meta["identifier"])
        page |= {key: meta.get(key) for key in ("todo_date", "publish_at", "unlock_at", "lock_at")}
        page |= {"title": html.findtext(".//title"), "url": name[13:-5], "body": html}
        # instructure/canvas_link_migrator, link_resolver.rb, find_file_in_context; and
        # db_migration_query_service.rb, lookup_attachment_by_migration_id: the first one wins.
        (player,) = html.xpath("//iframe | //video")
        path = player.get("src").replace("$IMS-CC-FILEBASE$", "web_resources")
        page["video"] = imported(self.files, paths[path])

    def import_quiz(self, meta, files):
        """quiz_metadata_converter.rb, get_quiz_meta; quiz_importer.rb, import_from_migration.

        The converter always gives these three settings a key, so an absent one is cleared.
        """
        quiz = self.record(self.quizzes, meta.get("identifier"))
        quiz["description"] = meta.findtext("description") or ""
        quiz["time_limit"] = int(meta.findtext("time_limit") or 0) or None
        quiz["allowed_attempts"] = int(meta.findtext("allowed_attempts") or 1)
        quiz["points_possible"] = float(meta.findtext("points_possible"))
        quiz["published"] |= meta.findtext("available") == "true"
        quiz |= {key: meta.findtext(key) for key in ("title", "quiz_type")}
        quiz["qti"] = files[f"non_cc_assessments/{meta.get('identifier')}.xml.qti"]
        # import_questions, and quiz_question_importer.rb: one is added or replaced, never removed.
        prompts = {i.get("ident"): i.findtext(".//mattext") for i in xml(quiz["qti"]).iter("item")}
        quiz["questions"] = quiz.get("questions", {}) | prompts

    def import_modules(self, outline):
        """context_module_importer.rb: process_migration and import_from_migration.

        Only a new module goes behind the others. One that is there takes its position as written.
        """
        last = self.last()
        for element in outline:
            earlier = imported(alive(self.modules), element.get("identifier"))
            module = self.record(self.modules, element.get("identifier"))
            module["position"] = int(element.findtext("position")) + (0 if earlier else last)
            module["name"] = element.findtext("title")
            module["published"] |= element.findtext("workflow_state") == "active"
            module["require_sequential_progress"] = None  # module_converter.rb always has the key
            content = self.pages + self.quizzes
            listed = [imported(content, key) for key in element.xpath(".//identifierref/text()")]
            own = [item for item in module.get("items", ()) if "migration_id" not in item]
            module["items"] = [*filter(None, listed), *own]
        # list.rb, fix_position_conflicts, which runs after every import.
        for position, module in enumerate(self.modules_in_order(), 1):
            module["position"] = position

    def modules_in_order(self):
        return sorted(alive(self.modules), key=lambda module: (module["position"], module["id"]))

    def watch(self, title):
        """The video and the captions that a student gets on a page.

        Only Canvas's own player has captions (canvas_link_migrator, link_parser.rb, parse_url). A
        <track> is redirected to another origin (app/helpers/attachment_helper.rb,
        render_or_redirect_to_stored_file), which a browser allows only with `crossorigin`, and that
        is stripped (gems/canvas_sanitize/lib/canvas_sanitize/canvas_sanitize.rb, SANITIZE).
        """
        (page,) = (each for each in alive(self.pages) if each["title"] == title)
        if page["video"]["locked"]:
            return None, {}
        has_player = page["body"].xpath("//iframe[@data-media-type='video']")
        return page["video"]["data"], page["video"]["tracks"] if has_player else {}

    def module_names(self):
        return [module["name"] for module in self.modules_in_order()]

    def outline(self):
        return [item["title"] for each in self.modules_in_order() for item in alive(each["items"])]

    def visibility(self):
        return {each["published"] for each in alive(self.pages + self.quizzes + self.modules)}
