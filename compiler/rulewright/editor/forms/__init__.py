"""The form for each item.

The JSON Schemas say which keys there are and what shape each has, and captions.yaml says what the
page calls them. A key that has no caption gets a control all the same, in the schema's words.
"""
