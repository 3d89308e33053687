# The words that people may use in their own files, in any language. Case and accents do not count.

# Keys and column headings of a pack. "Role 1", "Role 2" and so on are all `roles`.
name: [name, location, locations, place, places, location name, nom, lieu, lieux, nom du lieu, endroit]
roles: [role, roles, job, jobs, personnage, personnages, métier, métiers]
aliases: [alias, aliases, other names, also called, synonym, synonyms, autres noms, synonyme, synonymes]
id: [id, identifiant]
notes: [note, notes, remarks, comment, comments, description, commentaire, commentaires, remarque, remarques, title, titre]
# The first line of a list is its title if it has one of these.
title: [locations, places, pack, list, spyfall, lieux, liste, trouble]

# Switches in settings.yaml.
"true": ["true", "yes", "on", "1", oui, vrai]
"false": ["false", "no", "off", "0", non, faux]
