"""Each kind of block, from its Markdown to its picture, sentences and cues."""
