"""Cards and sheets in another language, by way of gettext catalogues.

The finished English is cut into sentences (`cutting`), and each becomes a message whose numbers
and icons are placeholders (`messages`). The English is the key, so a translation cannot outlive
the rule that it was made for.
"""
