# What the trainer puts in the place of placeholders, and between sentences. Commas part the items.

names: >-
  Tom, Ann, Bob, Sam, Laura, Victor, Priya, Siobhan, Mary Jane, Kwame, Marcus, Dee, Carla, Joanne, Patrick, Oliver, Harry,
  Jack, George, Noah, Charlie, Jacob, Alfie, Freddie, Oscar, Amelia, Olivia, Isla, Emily, Poppy, Ava, Jessica, Lily, Sophie,
  Grace, Will, Mark, Hope, May, Rose, Max, Bill, Sue, Pat, Guy, Dawn, Frank, Ruby, Holly, Nick, Rob, Chris, Alex, Jo, Ed, Al,
  Ben, Dan, Kate, Meg, Liz, Tim, Jim, Joe, Amy, Eve, Ian, Kim, Lee, Ray, Zoe, Mia, Leo, Eli, Michael, Christopher, Matthew,
  Joshua, Andrew, Daniel, Tyler, Brandon, Ashley, Samantha, Elizabeth, Taylor, Megan, Hannah, Kayla, Lauren,
  Rachel, Jennifer, Nicole, Alexandra, Benjamin, Jonathan, Rebecca, Katherine, Gordon, Maureen, Keith, Doris,
  Norman, Edith, Walter, Mohammed, Fatima, Aisha, Omar, Yusuf, Zainab, Raj, Anika, Sanjay, Deepa, Wei, Mei Ling, Hiro, Yuki,
  Min-jun, So-young, Nguyen, Chidi, Ngozi, Tunde, Amara, Diego, Sofia, Mateo, Lucia, José, Giulia, Luca, Sven, Ingrid, Olga,
  Dmitri, Agnieszka, Niamh, Aoife, Eoin, Rhys, Hamish, DeShawn, McCoy, O'Brien, JP, TJ, Big Al, Little John, Tom B, Sam 2,
  Anna K, Billy Bob, Sarah Jane, John Paul, Anne-Marie, Grandma, Grandpa, Mum, Dad, Uncle Pete, Auntie Jean, Falcon, Cobra,
  Sparky, Ziggy, Doc, Player 1, Céline, Simon, Nicolas, Étienne, Margaux, Inès, 李明, Саша, سارة,
  Tariq, Imran, Shreya, Arjun, Lakshmi, Xiao Ming, Jia Hui, Ji Woo, Kenji, Sakura, Thandiwe, Sipho, Oluwaseun, Adebayo, Kofi,
  Femi, Leilani, Keanu, Tamati, Wiremu, Bronwyn, Dafydd, Saoirse, Padraig, Cormac, Fergus, Morag, Bartek, Zoltán, Mirela, Nikos,
  Anders, Freya, Pieter, Anouk, Emre, Ayşe, Reza, Shirin, Noam, Tova, Santiago, Ximena, João, Thiago, Juan Carlos, Ana Maria,
  Maria del Mar, Piet de Vries, Anna von Berg, Leo da Silva, Abdul Rahman, Tom Baker, Sarah Jones, Peggy Sue, Lee Ann, Mrs
  Patel, Nana Joyce, Young Pete, Tall Dave, Chuck, Hank, Dot, Midge, Baz, Shaz, Tash, Wes, Cal, Bea
places: >-
  the coffee shop, the library, the prison, the museum, the airport, the bakery, the farm, the gym, the swimming pool,
  the lighthouse, the ski lift, the ferry, the castle, the cathedral, the graveyard, the coal mine, the race track,
  the rock concert, the wedding, the retirement home, the art gallery, the construction site, the harbour, the vineyard,
  the stadium, the subway, the train station, the fire station, the petrol station, the cat show, the candy factory,
  the jazz club, the opera house, the bowling alley, the haunted house, the moon base, the oil rig, the post office,
  the dentist, the laundrette, the campsite, the aquarium, the courtroom, the desert island, the ice rink, the pub,
  the café, the jail, the shopping mall, the hair salon, the jungle, the volcano, the church, the park,
  Hogwarts, Mount Everest, Buckingham Palace, Area 51, Times Square, the Eiffel Tower, the White House, Paris
rooms: >-
  the trophy room, the library, the armoury, the lab, the cellar, the hangar, the lobby, the vault, the canteen, the infirmary,
  the boiler room, the map room, the control tower, the barracks, the north stairs, the archives, the office, the chapel
lengths: >-
  a minute, a minute, one minute, # minutes, # minutes, # minutes, # minutes, # mins, thirty seconds, 30 seconds, 45 seconds,
  ninety seconds, twenty seconds, fifteen seconds, ten secs, 90s, half a minute, a minute and a half, two and a half minutes,
  a couple of minutes, one minute thirty, 1:30, 2.5 minutes, seventy-five seconds, a hundred seconds, 120 seconds, an hour,
  a quarter of an hour, 20.5 minutes, 1m30, 1½ minutes, 2 min 30, a hundred and twenty seconds
hails: hey, hey, ok, okay, um, so, right, oi, hi, excuse me, sorry, yo, well, and, wait, oh
hesitations: um, uh, er, well, okay, right, so, oh, hmm, alright, okay so
# A long remark about something else may open with one of these, and is still no answer.
rambling: yeah, yeah, yes, no, no but, yeah and, well no, okay, right, sure, oh yeah, yeah so, I mean, and then, you know
replies: yes, yes, yeah, yeah, yep, no, no, nope, sure, okay, oh yeah, oh no
joins: [", ", ", ", " and ", " and ", ", and ", ", then ", " and then ", ". ", ". Then "]
with: " with "
subject: "^(?:I|I'll|I will) "  # a second clause may do without it
# Table talk with one of these could be an answer, so it is not set at a question.
answer_like: '\b(yes|yeah|yep|no|nope|nah|ok|okay|sure|spy|guilty|innocent|agree|vot\w+|ready|done|think|accus\w+|him|her|me|again|repeat|left|go|turn|guard|play\w*|rounds?|minutes?)\b'
contractions: []
# With a command in the place of #, these only quote it, suppose it or deny it.
governing:
  ["I won't say #", "I never said #", "I'm not saying #", "if #, then what", "what if #", "imagine #", "suppose #", "he said #",
   "she told me #", "you just say #", "don't say #", "last time I said #", "what happens if #", "maybe later #", "unless #",
   "I nearly said #", "you have to say #", "when #, it never works", "before #, let me ask you something", "#, just kidding",
   "#, or so he says", "and then she goes, #", "as if #", "you think #", "who said #"]
# [pattern, replacement]: spellings that sound the same, which a recognizer or a typist may pick.
homophones:
  [['\btoo\b', to], ['\bto\b', too], ['\bthere\b', their], ['\bthey''re\b', there], ['\byou''re\b', your], ['\bwe''re\b', were],
   ['\bwhose\b', "who's"], ['\bit''s\b', its], ['\bhear\b', here], ['\bpause\b', paws], ['\bdisk\b', disc], ['\buh\b', oh], ['\bwait\b', weight]]
