package whatif

import (
	"iter"

	"tiptoe/ai/column"
	"tiptoe/ai/digest"
	"tiptoe/ai/event"
	"tiptoe/ai/fact"
	"tiptoe/game/overlay/inspect"
)

// work is what an agent is at, as sums that do not depend on order.
type work struct {
	tasks, acts digest.Digest
	// known is cleared when a task starts or ends.
	known bool
}

// preview yields the agents as they are, and after each of up to span recorded ticks.
// Then it goes back to the present. Listeners hear nothing, and a frame stands until the next.
func preview(g *inspect.Game, span fact.Tick) iter.Seq[[]sample] {
	return func(yield func([]sample) bool) {
		var works []work
		var frame []sample
		end := g.Now + span
		defer g.Timeline.Seek(g.Now)
		defer g.Events.MuteListeners()()
		defer g.Events.Listen(func(e event.Event) {
			if e.Type == event.Task && e.Agent >= 0 {
				column.Ensure(&works, e.Agent).known = false
			} else if e.Type == event.Act && e.Agent >= 0 {
				column.Ensure(&works, e.Agent).acts += hash(e.Name)
			}
		})()
		for more := true; more; more = g.Now < end && g.Timeline.Advance() {
			frame = column.Grow(frame[:0], g.Agents.Count())
			for number, id := range g.AllAgents() {
				frame[number] = column.Ensure(&works, number).sample(g, id)
			}
			if !yield(frame) {
				return
			}
		}
	}
}

func (w *work) sample(g *inspect.Game, agent fact.ID) sample {
	if !w.known {
		w.tasks, w.known = 0, true
		for _, task := range g.Trees.Tasks(agent) {
			w.tasks += hash(task.Name)
		}
	}
	pose := g.Poses.Of(agent)
	doing := w.tasks.With(uint64(w.acts))
	doing.Vec(pose.Facing)
	w.acts = 0
	return sample{pose.Place, doing | 1}
}

func hash(name string) (d digest.Digest) {
	d.Text(name)
	return d
}
