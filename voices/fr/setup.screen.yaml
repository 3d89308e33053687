lines:
  asleep: Quand vous voulez.
  ask:
    no_earphone: Il me faut un écouteur sur une sortie à part, USB ou Bluetooth par exemple. En avez-vous branché un ? Sinon, on distribue autrement.
    leave: Partir sans jouer ?
    again: "On rejoue, on passe à {games:title:or}, ou on arrête pour ce soir ?"
    end_evening: On arrête pour ce soir ?
    first_name: Qui joue ? Scannez le code, ou dites vos noms dans le sens horaire.
    first_of_two: Qui sont les deux agents ? Scannez le code, ou dites vos noms.
    name_or_end: Qui vient ensuite ? Ou est-ce tout le monde ?
    first: Qui commence ? Ou bien on tire au sort ?
    start: Prêts à commencer, avec ces réglages ?
    roll_call: C'est bien ça ?
    what_is_wrong: Changez ce qui ne va pas, puis lancez la partie.
    name_again: Quel prénom, alors ?
    next_name: Qui vient ensuite ?
