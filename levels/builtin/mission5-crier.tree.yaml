# He reads the news at each end of the square in turn, and the square comes to hear it.
version: 1
name: crier
include: mission5-shopper.tree.yaml

subtrees:
  duty:
    forever:
      - cry("south pitch", The lamp tax is raised by a penny!, Moonlight is under review!)
      - cry("north pitch", A fan is missing from the Heron's ball!, It has been found! That is all!)

  cry(where, news, more):
    - set(crying, false)
    - succeed: go_to(where, 1.6)
    - face(where, 6s)
    - set(pitch, where)
    - set(crying, true)
    - call_out(Hear ye! Hear ye!)
    - wait(10s)
    - call_out(news)
    - wait(8s)
    - call_out(more)
    - wait(8s)
    - call_out(And that is the news!)
    - wait(3s)
