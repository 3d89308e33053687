# What this game adds to setup.yaml.

forms:
  spies: [["1", un seul espion], ["2", deux espions]]
  pack: [[own, La vôtre], [built_in, Celle du jeu]]

lines:
  chosen:
    rounds: "{value:rounds}."
    minutes: "{value:minutes}."
  ask:
    rounds: "Combien de manches ? D'habitude, {default:rounds}."
    minutes: "Combien de minutes par manche ? D'habitude, {default:minutes}."
  changed:
    rounds: "{value:rounds}."
    minutes: "{value:minutes} par manche."
    locations: "{value:locations} en jeu."
    spies: "{value:spies}."
    vary_spy_yes: L'espion sera moins souvent le même deux fois de suite.
    vary_spy_no: Chacun aura les mêmes chances d'être l'espion.
  tip:
    two_spies: "À ce nombre, vous pouvez jouer avec un deuxième espion. Il suffit de dire : deux espions."
    one_spy: "Il y aura deux espions. Pour n'en avoir qu'un, dites : un seul espion."
  field:
    rounds: Manches
    minutes: Minutes par manche
    pack_name: Liste de lieux
    locations: Lieux en jeu
    left_out: Lieu écarté
    spies: Espions
    vary_spy: Moins souvent le même espion deux fois de suite
  setting:
    pack_name: "{value:pack}"
    left_out: "{value:bare}"
  help:
    number: "Dites un nombre, ou : comme d'habitude. Vous pouvez aussi dire : deux espions, varie l'espion, ou douze lieux."
    ready: "Dites « prêt » pour commencer. Ou par exemple : trois manches, dix minutes, deux espions, varie l'espion."
