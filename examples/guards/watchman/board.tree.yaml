# What the watchman writes and the clerk reads. Both include it.
facts:
  signed: {value: 0, about: How often he has signed in.}
  due_at: {type: place, about: The station that he is bound for.}
