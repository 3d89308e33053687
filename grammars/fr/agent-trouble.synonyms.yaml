# More names for things. They are read in a text, but Vosk does not listen for them.

lists:
  location:
    airplane: [vol]
    amusement_park: [disneyland, foire, parc de loisirs]
    corporate_party: [pot d'entreprise, fête du boulot, soirée du boulot, fête de la boîte]
    crusade: [croisades]
    hospital: [hosto, urgences]
    military_base: [armée]
    nightclub: [boîte, club]
    ocean_liner: [croisière, titanic]
    polar_station: [pôle nord, pôle sud, banquise, antarctique, arctique]
    police_station: [comico, flics]
    restaurant: [restau]
    space_station: [espace, vaisseau spatial]
    supermarket: [supérette]
