"""The editor: a local server, and the page in static/.

An edit comes in through `app`. `placing` makes it a change to one file's text, `drafts` keeps that
text until it is saved, and `workspace` compiles it. `views` tells the page the outcome.
"""
