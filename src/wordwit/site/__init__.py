"""The whole app as a folder of static files: the page, and this Python run by Pyodide.

`builder` puts the folder together. `worker` is what runs in the browser, with page/js/site.
"""
