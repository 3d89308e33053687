"""From the microphone's sound to what a player meant.

`pipeline` takes gm's own voice out (`echo`), and `utterances` cuts the rest into pieces. One of the
`engines` writes each piece down in several ways, `evidence` measures those, and `arbiter` decides.
"""
