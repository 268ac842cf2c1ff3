package goal

import (
	"cmp"
	"slices"

	"tiptoe/game/sim/prop"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

const (
	// useReach is how near a spot or a captive must be for Use, in tiles.
	useReach = 1.45
	// lootText words the taking of loot that no goal names.
	lootText = "Steal the loot"
)

// Open appends an entry for each place where the player could advance the job now, in any level:
// each piece of loot that can be taken, each spot and guard of an open goal, and each exit once they are open.
func (l *List) Open(dst []view.Goal) []view.Goal {
	for i := range l.goals {
		if g := &l.goals[i]; g.state == view.GoalOpen {
			dst = l.sites(g, dst)
		}
	}
	for _, p := range l.parts.Props.All(levels.Loot) {
		if !p.Taken() && l.stealGoal(p) == nil {
			dst = append(dst, view.Goal{Kind: levels.Steal, Text: lootText, Place: p.Center(), Reach: prop.TouchReach, Optional: p.Optional})
		}
	}
	if l.ExitOpen() {
		for _, p := range l.parts.Props.All(levels.Exit) {
			dst = append(dst, view.Goal{Kind: levels.GetOut, Text: l.exitText, Place: p.Center(), Reach: prop.TouchReach})
		}
	}
	return dst
}

// sites appends an entry for each place where a goal could be advanced, were it open.
func (l *List) sites(g *goal, dst []view.Goal) []view.Goal {
	site := view.Goal{Kind: g.Kind, Text: g.label, Reach: useReach, Use: g.Kind == levels.Plant || g.Kind == levels.Free, Counting: g.counting}
	switch g.Kind {
	case levels.Steal:
		for _, p := range l.parts.Props.All(levels.Loot) {
			if !p.Taken() && g.Names(p.Name) {
				site.Place, site.Reach = p.Center(), prop.TouchReach
				dst = append(dst, site)
			}
		}
	case levels.Plant:
		for _, slot := range l.parts.Props.Spots(g.spot) {
			site.Place = l.parts.Sys.Place(slot)
			dst = append(dst, site)
		}
	default:
		if id, present := l.parts.Guards.ByNumber(g.guard); present {
			site.Guard, site.Place, site.Reach, site.Progress = id, l.parts.Sys.Place(id), cmp.Or(g.Within, useReach), g.progress()
			dst = append(dst, site)
		}
	}
	return dst
}

func (g *goal) progress() float32 {
	if g.state == view.GoalDone {
		return 1
	}
	return float32(g.tailed) / float32(max(g.For, 1))
}

// Progress rises as the job advances: by 1 for each goal and each piece of loot that must be taken, and by fractions during a tail.
func (l *List) Progress() float32 {
	taken, _ := l.Loot()
	sum := float32(taken)
	for i := range l.goals {
		sum += l.goals[i].progress()
	}
	return sum
}

// Summary appends one entry for each goal, in order, with its nearest place unless that is loot or an exit.
// It appends nothing if the level lists no goals.
func (l *List) Summary(dst []view.Goal) []view.Goal {
	if !l.listed {
		return dst
	}
	for i := range l.goals {
		dst = append(dst, l.summarize(&l.goals[i]))
	}
	if taken, total := l.count(func(p *prop.Prop) bool { return !p.Optional && l.stealGoal(p) == nil }); total > 0 {
		rest := view.Goal{Kind: levels.Steal, Text: lootText, Taken: taken, Total: total, Progress: float32(taken) / float32(total)}
		if taken == total {
			rest.State = view.GoalDone
		}
		dst = append(dst, rest)
	}
	if len(l.parts.Props.All(levels.Exit)) == 0 {
		return dst
	}
	exit := view.Goal{Kind: levels.GetOut, Text: l.exitText, State: view.GoalWaiting}
	if l.ExitOpen() {
		exit.State = view.GoalOpen
	}
	return append(dst, exit)
}

func (l *List) summarize(g *goal) view.Goal {
	line := view.Goal{Kind: g.Kind, Text: g.label, State: g.state, Progress: g.progress()}
	if g.Kind == levels.Steal {
		line.Taken, line.Total = l.count(func(p *prop.Prop) bool { return g.Names(p.Name) })
		line.Progress = float32(line.Taken) / float32(max(line.Total, 1))
	} else if l.found = l.sites(g, l.found[:0]); g.state == view.GoalOpen && len(l.found) > 0 {
		here := l.parts.Sys.Poses.Of(l.parts.Thief.ID).Place
		line = slices.MinFunc(l.found, func(a, b view.Goal) int { return cmp.Compare(a.Place.DistSq(here), b.Place.DistSq(here)) })
	}
	return line
}
