package goal

import (
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// Use does the open goal that the Use control would do here, and reports whether there is one.
func (l *List) Use() bool {
	g, site := l.usable()
	if g == nil {
		return false
	}
	if l.finish(g); g.Kind == levels.Free {
		l.parts.Inboxes.Tell(site.Guard, FreedMessage, l.parts.Thief.ID)
	}
	return true
}

// Offer puts a goal that Use would do before any other use.
func (l *List) Offer(prompts *view.Prompts) {
	if g, site := l.usable(); g != nil {
		prompts.Use = view.Prompt{Text: g.label, Place: site.Place}
	}
}

func (l *List) usable() (*goal, view.Goal) {
	here := l.parts.Sys.Poses.Of(l.parts.Thief.ID).Place
	for i := range l.goals {
		g := &l.goals[i]
		if g.state != view.GoalOpen || l.parts.Thief.Hiding {
			continue
		}
		l.found = l.sites(g, l.found[:0])
		for _, site := range l.found {
			if site.Use && site.Place.DistSq(here) <= site.Reach*site.Reach && l.parts.Sys.InReach(here, site.Place) {
				return g, site
			}
		}
	}
	return nil, view.Goal{}
}
