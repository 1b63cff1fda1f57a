// Contest templates include this for a processor that a browser isn't, and seldom use it.
