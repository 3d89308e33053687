# The rooms that the mission names. The real board has more: docs/files.md says how to add them.

where: dans {name}  # for a room that has no `where` of its own

rooms:
  telex:
    name: la salle télex
    aliases: [télex, salle du télex]
    atmosphere:
      - Une machine crépite, et il s'arrête pour lire.
      - Des rubans de papier craquent sous ses bottes.
      - Il pose la main sur le clavier. Encore tiède.
  tunnel:
    name: le tunnel
    atmosphere:
      - Le faisceau d'une lampe glisse sur les briques humides.
      - L'eau goutte, et entre deux gouttes, des pas.
      - Il tousse, et le noir lui répond trois fois.
  radio:
    name: la salle radio
    aliases: [radio, salle de radio]
    atmosphere:
      - Il tourne le bouton, et le poste grésille.
      - Les lampes du poste rougeoient sur son uniforme.
      - Il soulève un écouteur, et ce silence lui déplaît.
  helipad:
    name: l'héliport
    where: à l'héliport
    atmosphere:
      - Le vent fouette son manteau. Il scrute le ciel.
      - Une longue ombre traverse les balises.
      - Sa cigarette rougit au bord du toit.
  jamming:
    name: la salle de brouillage
    aliases: [brouillage, brouilleur]
    atmosphere:
      - Les antennes bourdonnent à lui faire mal aux dents.
      - Il tapote une aiguille qui tremble.
      - Des ondes vertes dansent sur son visage.
  storage:
    name: la salle de stockage
    aliases: [stockage, réserve]
    activation: quiet
    atmosphere:
      - Il compte les caisses, puis les recompte.
      - Une ampoule nue se balance entre les étagères.
      - Une boîte roule par terre, et s'arrête contre sa botte.
  security_hq:
    name: le QG de la sécurité
    aliases: [QG, sécurité, QG de sécurité, quartier général]
    where: au QG de la sécurité
    activation: none
    atmosphere:
      - Un fauteuil grince devant un mur d'écrans gris.
      - Il pose son café, et rembobine la bande.
      - Une clé de plus quitte son crochet.
  ballroom:
    name: la salle de bal
    aliases: [bal]
    activation: none
    atmosphere:
      - Les lustres frémissent quand les portes se referment.
      - Ses talons claquent sur le parquet désert.
      - Vingt miroirs, et un uniforme dans chacun.
  central_lock:
    name: le verrouillage central
    aliases: [verrouillage, salle de verrouillage]
    where: au verrouillage central
    activation: none
    atmosphere:
      - Un à un, il vérifie les verrous.
      - Un trousseau tinte, puis plus rien.
      - L'acier glisse sur l'acier, au fond du mur.
  computer:
    name: l'ordinateur
    aliases: [salle de l'ordinateur, salle informatique]
    where: à l'ordinateur
    activation: none
    atmosphere:
      - Les bobines s'arrêtent, comme si elles l'avaient vu.
      - Des rangées de voyants clignotent sur sa visière.
      - Il ramasse une carte perforée qui n'a rien à faire là.
  circuit_breaker:
    name: le disjoncteur
    aliases: [salle du disjoncteur]
    where: au disjoncteur
    activation: none
    atmosphere:
      - La lumière baisse. Quand elle revient, il est là.
      - Il renifle. Ça sent le cuivre chaud.
      - Une étincelle bleue éclaire une main sur le levier.
  # Stands for every room that is not listed. Added rooms borrow its atmosphere.
  other:
    name: une autre salle
    aliases: [autre pièce, ailleurs]
    atmosphere:
      - Une porte s'ouvre, et ne se referme pas.
      - Des pas lents traversent la pièce, et s'arrêtent.
      - Une lampe torche s'allume.
