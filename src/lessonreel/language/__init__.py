"""All wording, behind one `Language`. Each language is a folder."""
