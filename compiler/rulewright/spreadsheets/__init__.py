"""Cards to and from spreadsheets. Nothing here touches a file."""
