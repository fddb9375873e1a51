"""HTTP: the server and its limits, the routes, and the files of the page. All of it runs on request threads."""
