# What the trainer puts in the place of placeholders, and between sentences. Commas part the items.

names: >-
  Céline, Simon, Nicolas, Étienne, Margaux, Inès, Tom, Léa, Karim, Bruno, Camille, Mathieu, Julien, Hugo, Lucas, Louis, Jules,
  Gabriel, Arthur, Raphaël, Nathan, Théo, Enzo, Maxime, Antoine, Thomas, Quentin, Clément, Baptiste, Romain, Guillaume, Benoît,
  Thibault, François, Sébastien, Frédéric, Olivier, Philippe, Gérard, Michel, Alain, Bernard, Yves, Luc, Marc, Paul, Guy, Éric,
  Pierre, Rose, Claire, Aimé, Constance, Victoire, Prudence, Marine, Ambre, Jade, Lou, Max, Emma, Manon, Chloé, Zoé, Maëlys,
  Anaïs, Élodie, Aurélie, Émilie, Mélanie, Pauline, Juliette, Charlotte, Mathilde, Agathe, Apolline, Océane, Noémie, Hélène,
  Isabelle, Nathalie, Sylvie, Françoise, Monique, Odile, Anne, Ève, Alice, Lucie, Sophie, Marie, Laure, Gaëlle, Loïc, Erwan,
  Nolwenn, Gwen, Yann, Jean-Baptiste, Jean-Noël, Marie-Claire, Anne-Sophie, Pierre-Yves, Marie Ange, Jean Luc, Marc-André,
  Réjean, Ginette, Gaétan, Mohamed, Aïcha, Yasmine, Mehdi, Rachid, Samira, Nour, Sofiane, Fatou, Mamadou, Aminata, Ousmane,
  Linh, Minh, Kevin, Dylan, Jennifer, Sam, Alex, Fred, Nico, Manu, Jo, Ben, Lulu, Titi, JP, JB, Tom B, Sam 2, Léa M, Mamie,
  Papi, Maman, Papa, Tonton Jacques, Petit Louis, Faucon, Cobra, Joueur 1, Giulia, Diego, Sven, Olga, Siobhan, Priya, Victor,
  Laura, Patrick, Ann, Bob, 李明, Саша, سارة,
  Ambroise, Barnabé, Côme, Eugène, Firmin, Gaspard, Honoré, Isidore, Léonce, Marius, Octave, Philomène, Roselyne, Solange,
  Thérèse, Ursule, Violaine, Yolande, Soizic, Maïwenn, Peio, Maïté, Doumé, Jocelyn, Normand, Ghislain, Pierrette, Wouter,
  Maarten, Reto, Beat, Idriss, Souleymane, Awa, Khadija, Moussa, Bintou, Walid, Nabil, Leïla, Teva, Hinano, Van Minh, Kim Anh,
  Xiao Mei, João, Ana Maria, Juan Pablo, Anne Laure, Marie Pierre, Jean Marc, Louis de Brie, Léo da Silva, Abdel Kader, Paul
  Martin, Julie Roy, Madame Petit, Mamie Jo, Grand Paul, Tata Nicole, Dédé, Gégé, Momo, Babette, Fanfan, Jeannot, Seb, Flo, Mag,
  Véro
places: >-
  le café, la bibliothèque, la prison, le musée, l'aéroport, la boulangerie, la ferme, la salle de sport, la piscine, le phare,
  le télésiège, le ferry, le château fort, la cathédrale, le cimetière, la mine de charbon, le circuit automobile, le concert de rock,
  le mariage, la maison de retraite, la galerie d'art, le chantier, le port, le vignoble, le stade, le métro, la gare,
  la caserne de pompiers, la station-service, la station de ski, l'usine de bonbons, le club de jazz, l'opéra, le bowling,
  la maison hantée, la base lunaire, la plateforme pétrolière, la poste, le cabinet dentaire, la laverie, le camping, l'aquarium,
  le tribunal, l'île déserte, la patinoire, le bistrot, le dépanneur, la cabane à sucre, le centre commercial, le salon de coiffure,
  la jungle, le volcan, l'église, le parc, les catacombes, Poudlard, le mont Blanc, la tour Eiffel, la zone 51, Paris
rooms: >-
  la salle des trophées, la bibliothèque, l'armurerie, le labo, la crypte, le hangar, le hall, le coffre-fort, la cantine, l'infirmerie,
  la chaufferie, la salle des cartes, la tour de contrôle, le dortoir, l'escalier nord, les archives, le bureau, la chapelle
lengths: >-
  une minute, une minute, # minutes, # minutes, # minutes, # minutes, # min, trente secondes, 30 secondes, 45 secondes,
  quatre-vingt-dix secondes, vingt secondes, quinze secondes, 90s, une demi-minute, une minute et demie, deux minutes et demie,
  une minute trente, 1:30, 2,5 minutes, septante-cinq secondes, nonante secondes, une trentaine de secondes, 120 secondes, une heure,
  un quart d'heure, 1m30, 1,5 minute, 20 secondes, 2 min 30
hails: hé, eh, ok, bon, euh, alors, dis, dites, pardon, salut, ben, et, attends, oh, bon alors, excuse-moi
hesitations: euh, bon, ben, bah, alors, ok, ah, hum, bon ben, eh bien, bon alors, du coup
# A long remark about something else may open with one of these, and is still no answer.
rambling: oui, ouais, non, non mais, oui et, ah oui, ben non, voilà, d'accord, c'est vrai que, ouais donc, et puis, enfin, et euh
replies: oui, oui, ouais, ouais, non, non, nan, bah oui, ben non, ah oui, ah non, ok
joins: [", ", ", ", " et ", " et ", ", et ", ", puis ", " et puis ", ". ", ". Ensuite ", ", après ", " pis "]
with: " avec "
subject: "^$"
# Table talk with one of these could be an answer, so it is not set at a question.
answer_like: '\b(oui|ouais|non|nan|ok|accord|espion\w*|coupable|innocent\w*|vot\w+|prêt\w*|bon|pense|crois|accus\w+|lui|elle|moi|répèt\w+|reste|vais|tour|garde|joue\w*|manches?|minutes?)\b'
# [pattern, replacement], on the words before a placeholder, a bar, and what fills it.
contractions:
  - ['(?i)\bà \|le ', 'au |']
  - ['(?i)\bà \|les ', 'aux |']
  - ['(?i)\bde \|le ', 'du |']
  - ['(?i)\bde \|les ', 'des |']
  - ['(?i)\b(d|qu)e \|(?=[aeiouéèêœ])', '\1''|']
# With a command in the place of #, these only quote it, suppose it or deny it.
governing:
  ["je dirai pas #", "j'ai jamais dit #", "je dis pas que #", "si #, il se passe quoi", "et si #", "imagine que #", "admettons que #",
   "il a dit #", "elle m'a dit #", "t'as qu'à dire #", "dis pas #", "la dernière fois j'ai dit #", "ça fait quoi si #",
   "peut-être que plus tard #", "sauf si #", "j'ai failli dire #", "il faut dire #", "quand #, ça marche jamais", "#, non je rigole",
   "#, qu'il dit", "et là elle me sort, #", "comme si #", "tu crois que #", "qui a dit #"]
# [pattern, replacement]: spellings that sound the same, which a recognizer or a typist may pick.
homophones:
  [['(?<=\w{3})(er|ez)\b', é], ['(?<=\w{3})(é|ez)\b', er], ['(?<=\w{3})(é|er)\b', ez], ['(?<=\w{3})ez\b', ais],
   ['(?<=\w\w[edté])s\b', ''], ['(?<=\w\w[eé])\b', s], ['(?<=\w\w[éu])\b', e], ['(?<=\w\w[éu])e\b', ''], ['\bà\b', a], ['\boù\b', ou],
   ['\bmets\b', mais], ['\bvoix\b', voie], ['\bça\b', sa], ['\bfin\b', faim], ['\bprêts?\b', près], ['\bpause\b', pose], ['\bben\b', Ben]]
