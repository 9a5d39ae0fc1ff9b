# The campaign’s story. A title has 22 characters at most. A briefing has two lines, and no numbers from
# the rules, which are listed beneath it.

campaign-name = Operation Magpie
campaign-won = The Magpie is Mrs Pim, the tea lady, who has secretly run the Service for forty years and wanted to see who could take over. She hands you the Codebook and the teapot, and I get a biscuit.

## Chapter 1

chapter-induction = Induction Week

mission-title-first-day = First Day
mission-briefing-first-day =
    Welcome to the Service. Mrs Pim brings the tea, and I’m your partner.
    Our agents go by codenames: I’ll drop a clue, and you pick them out.

mission-title-the-umbrella = The Umbrella
mission-briefing-the-umbrella =
    See that man with the umbrella, on a dry day? He’s the assassin.
    A good spy knows when to guess. An old spy knows when to stop.

mission-title-other-chair = The Other Chair
mission-briefing-other-chair =
    Today you get the key and the chair that swivels.
    Find a word that ties our agents together, and I’ll do the guessing.

mission-title-night-at-the-zoo = Night at the Zoo
mission-briefing-night-at-the-zoo =
    Our Codebook is stolen! A magpie’s feather points to the zoo.
    None of ours would dress as an animal, so I’ll tell you what to avoid.

mission-title-pantry = The Pantry
mission-briefing-pantry =
    The Magpie left through Mrs Pim’s pantry, and even washed up.
    Our agents are hiding among the groceries. Call them all out at once.

mission-title-the-exam = The Exam
mission-briefing-the-exam =
    Nobody chases the Magpie without a licence, so here is your exam.
    No tricks, and no tips. Mrs Pim says she has a good feeling about you.

## Chapter 2

chapter-harbour = The Harbour

mission-title-ferry = The Last Ferry
mission-briefing-ferry =
    A trail of biscuit crumbs leads to the harbour.
    Round up our agents quickly: the ferry waits for nobody.

mission-title-customs = Nothing to Declare
mission-briefing-customs =
    Customs waved the Magpie through, but they’re unpacking my socks.
    You have the key. Point out our people, and try to look innocent.

mission-title-two-umbrellas = Umbrella Weather
mission-briefing-two-umbrellas =
    The man with the umbrella is on the quay, and he has brought family.
    It has also started to rain, which doesn’t help. Guess with care.

mission-title-lost-luggage = Lost Luggage
mission-briefing-lost-luggage =
    The Magpie’s suitcase has turned up, with only a tea cosy inside.
    Everyone here talks of travel, so make your clues precise.

mission-title-espresso = Double Espresso
mission-briefing-espresso =
    I watched the docks all night, and I have discovered espresso.
    Everything is connected! Do try to keep up with my clues.

mission-title-the-accountant = The Accountant
mission-briefing-the-accountant =
    The Magpie has boarded the night train, and we need tickets.
    Accounts won’t pay for a narrow win. Bring them a handsome one.

## Chapter 3

chapter-express = The Night Express

mission-title-twins = The Twins
mission-briefing-twins =
    The Magpie has hired twins, and they search from both ends of the train.
    They work twice as fast, and we’re sitting in the middle.

mission-title-telegram = The Telegram
mission-briefing-telegram =
    We must wire home, and the guard charges by the word.
    No small clues, then: each must bring in a crowd.

mission-title-dining-car = The Dining Car
mission-briefing-dining-car =
    The Magpie dined here, and sent the tea back with instructions.
    Every codename is off the menu, so mind which dish I mean.

mission-title-sleeping-car = The Sleeping Car
mission-briefing-sleeping-car =
    Our agents are asleep in this carriage. So is a brass band.
    Knock on a wrong door, and the whole train will hear of it.

mission-title-three-tunnels = The Tunnels
mission-briefing-three-tunnels =
    The lights go out in every tunnel, and each time there are more umbrellas.
    I can’t see a thing. Steer me well clear of them.

mission-title-border = The Border
mission-briefing-border =
    At the border, a rival service joins the hunt for our Codebook.
    They have clues of their own, and better coats. Let’s be first.

## Chapter 4

chapter-embassy = The Embassy Ball

mission-title-invitation = The Invitation
mission-briefing-invitation =
    The Magpie has invited us to a ball, and knows how you take your tea.
    The doors close soon. Get our people inside, and hurry.

mission-title-menagerie = The Menagerie
mission-briefing-menagerie =
    It’s a masked ball, and every guest has come as an animal.
    Some of them bite. Find ours while the night is young.

mission-title-champagne = Bubbles
mission-briefing-champagne =
    I only had the lemonade, but the bubbles have gone to my clues.
    The cloakroom is out of umbrellas, too. Be quick, and be sensible for me.

mission-title-waltz = The Waltz
mission-briefing-waltz =
    The twins are back, and sweeping guests off the floor in pairs.
    You lead, I’ll follow. Big steps, please.

mission-title-the-toast = The Toast
mission-briefing-the-toast =
    A waiter saw the Magpie leave, pushing a trolley. I must warn our people.
    I’ll hide it in a toast, so expect sweeping statements.

mission-title-ambassador = The Ambassador
mission-briefing-ambassador =
    The ambassador knows where the Magpie nests, and loves a wager.
    Beat the embassy’s own team, and the address is ours.

## Chapter 5

chapter-summit = The Magpie’s Nest

mission-title-cable-car = The Cable Car
mission-briefing-cable-car =
    The nest is on a mountain top, and the last car is about to leave.
    Get our agents aboard fast. Those aren’t all ski poles.

mission-title-thin-ice = Thin Ice
mission-briefing-thin-ice =
    A frozen lake, with trolley tracks straight across it.
    It will only hold if I take long strides. One wrong step, and I’m swimming.

mission-title-avalanche = Avalanche
mission-briefing-avalanche =
    I’m sorry. It was a very small sneeze.
    The snow is covering ground fast, and it’s full of umbrellas.

mission-title-last-supper = Supper Is Served
mission-briefing-last-supper =
    The Magpie has laid supper for us, with all your favourites. How odd.
    Pick our agents out of the buffet before it goes cold.

mission-title-the-vault = The Vault
mission-briefing-the-vault =
    The Codebook is behind this door, and a wrong word sets off the alarm.
    Steady now. Is that a kettle I can hear?

mission-title-the-magpie = The Magpie
mission-briefing-the-magpie =
    The chair swivels round. “Beat my best team, dear, and the mask comes off.”
    The odds are against us, partner. Give me the clues of your life.
