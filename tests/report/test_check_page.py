"""The page of checked claims, in headless Chromium."""

from rewrite.documents.checking import Check
from rewrite.parallel.workers import Workers
from rewrite.report.check_page import check_page
from rewrite.report.pages import short_names

SOURCE = """\
# Harbour

The **vessel** cost [4 million euros](http://example.org/cost). The clerk's salary is secret. The mayor *may* resign.
A dog chased the postman. The gate is blue, and the hull is `blue`. Ana sold a poodle.

| Route | Fare |
| --- | --- |
| Skerry | 12 euros |
| Holm | 19 euros |
"""
CLAIMS = {
    "The vessel cost 6 million euros.": ["6 million euros", "4 million euros"],
    "The hull is red.": ["red", "blue"],
    "The fare for Holm is 12 euros.": ["12 euros", "19 euros"],
    "The mayor resigned.": ["resigned", "resign"],
    "The postman chased a dog.": ["postman chased", "dog", "dog chased", "postman"],
    "Ana sold a dog.": [],
}


def test_what_fails_is_marked_on_both_sides_and_only_cited_text_is_held(recognizer, browse):
    task = Check({"/home/ana/claims.md": "\n\n".join(CLAIMS)}, {"/home/ana/source.md": SOURCE})
    claims = list(task.run(recognizer.pipeline, recognizer.referee, Workers()))
    page, left = check_page(task, claims), [claim.status for claim in claims if claim.status != "contradicted"]
    seen = browse(
        page,
        """
        const marks = every("section").map(one => [...one.querySelectorAll("mark")].map(mark => mark.textContent));
        const seen = { marks, quoted: texts("blockquote"), statuses: texts(".statuses label"), wide: isWide() };
        seen.before = every("#claim-2 blockquote mark")[0].previousSibling.textContent;
        document.getElementById("contradicted").click();
        return { ...seen, left: texts("section .pill") };
        """,
        390,
    )
    assert seen["marks"] == list(CLAIMS.values())
    assert seen["before"] == "The gate is blue, and the hull is "
    assert seen["quoted"][0] == "The vessel cost 4 million euros."
    assert (
        seen["statuses"][0] == f"{len(claims) - len(left)} contradicted A source says something that conflicts with it."
    )
    assert seen["left"] == left and 0 < len(left) < len(claims)
    assert not seen["wide"]
    assert [hidden for hidden in ("salary", "example.org", "Skerry", "/home") if hidden in page] == []


def test_an_absolute_path_keeps_only_what_tells_it_apart():
    names = ["/a/b/dev.tsv", "/a/c/dev.tsv", "/a/b/test.tsv", "notes/x.md"]
    assert list(short_names(names).values()) == ["b/dev.tsv", "c/dev.tsv", "test.tsv", "notes/x.md"]
