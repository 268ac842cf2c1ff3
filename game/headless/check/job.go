package check

import (
	"fmt"
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/ai/yamldoc"
	"tiptoe/levels"
)

// checkJob finds goals and challenges that cannot be met.
func (l *linter) checkJob(access *access) {
	for i, goal := range l.Job.Goals {
		if problem := l.problemWith(goal, access); problem != "" {
			l.note(failure, func() string { return fmt.Sprintf("goal %d (%s) cannot be met: %s", i+1, goal.Label(), problem) })
		}
	}
	if slices.Contains(l.Job.Challenges, levels.UnderPar) && l.Job.Par == 0 {
		l.note(warning, func() string {
			return `the challenge under_par cannot be met, as there is no par time; add one, such as "par: 3m"`
		})
	}
}

// problemWith gives the cause and the remedy, or "". Loot and exits out of reach have their own check.
func (l *linter) problemWith(goal levels.Goal, access *access) string {
	switch goal.Kind {
	case levels.GetOut:
		if !slices.ContainsFunc(l.Things, func(t levels.Thing) bool { return t.Kind == levels.Exit }) {
			return "there is no exit; add one"
		}
		return ""
	case levels.Steal:
		_, problem := l.thingsNamed(goal, levels.Loot)
		return problem
	case levels.Plant:
		spots, problem := l.thingsNamed(goal, levels.Spot)
		if problem == "" && !slices.ContainsFunc(spots, access.reaches) {
			return fmt.Sprintf("the spot at %v cannot be reached; move it onto floor that the player can get to", spots[0])
		}
		return problem
	}
	return l.problemWithGuard(goal, access)
}

func (l *linter) thingsNamed(goal levels.Goal, kind levels.ThingKind) (places []geom.Cell, problem string) {
	var names []string
	for _, thing := range l.Things {
		if thing.Kind == kind && goal.Names(thing.Name) {
			places = append(places, thing.At)
		} else if thing.Kind == kind && thing.Name != "" {
			names = append(names, thing.Name)
		}
	}
	if len(places) == 0 {
		problem = nobodyCalled(kind.Label(), goal.Target, names)
	}
	return places, problem
}

func nobodyCalled(sort, name string, names []string) string {
	remedy := "give one that name"
	if len(names) > 0 {
		remedy = yamldoc.Hint(name, slices.Compact(slices.Sorted(slices.Values(names))))
	}
	return fmt.Sprintf("no %s is called %q, so play passes over it; %s", sort, name, remedy)
}

func (l *linter) problemWithGuard(goal levels.Goal, access *access) string {
	var named []levels.Guard
	var names []string
	for _, guard := range l.Guards {
		if goal.Names(guard.Name) {
			named = append(named, guard)
		} else if guard.Name != "" {
			names = append(names, guard.Name)
		}
	}
	switch {
	case len(named) == 0:
		return nobodyCalled("guard", goal.Target, names)
	case len(named) > 1:
		return fmt.Sprintf("%d guards are called %q; give each a name of its own", len(named), goal.Target)
	}
	guard := named[0]
	switch kind := l.Kinds.Guard(guard.Kind); {
	case !kind.Walks:
		return fmt.Sprintf("%s is a %s, which does not walk; name another guard", guard.Name, guard.Kind)
	case goal.Kind == levels.Tail && len(guard.Patrol) < 2 && guard.Tree == "" && !kind.OwnTree:
		return guard.Name + " never leaves its place, and only walking counts; give it a patrol"
	case goal.Kind == levels.Free && guard.Kind != levels.Captive && guard.Tree == "" && !kind.OwnTree:
		return guard.Name + ` would not follow the player; give it "kind: captive", or a tree that asks told(freed)`
	case goal.Kind == levels.Free && !access.reaches(guard.At):
		return fmt.Sprintf("%s at %v cannot be reached; open a way, or put the key within reach", guard.Name, guard.At)
	}
	return ""
}
