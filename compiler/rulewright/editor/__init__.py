"""The editor: a local server, and the page in static/.

A call comes in through `server`. `edits` makes it a change to the text of some files, `state` keeps
that text until it is saved and compiles it, and `page` and `forms` tell the page the outcome.
"""
