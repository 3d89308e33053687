# More names for things. They are read in a text, but Vosk does not listen for them.

lists:
  location:
    airplane: [jet, flight]
    amusement_park: [fair, fun fair, disneyland]
    corporate_party: [work do, christmas party, staff party]
    crusade: [crusades]
    military_base: [army camp, military camp, army]
    ocean_liner: [cruise, cruise boat, titanic]
    polar_station: [north pole, south pole, arctic, antarctic, antarctica]
    police_station: [cop shop]
    space_station: [space, outer space, spaceship]
    supermarket: [grocery shop, groceries]
    university: [uni]
