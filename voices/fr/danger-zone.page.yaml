# What this game adds to page.yaml: the heading of its list of places.
room: Salles
