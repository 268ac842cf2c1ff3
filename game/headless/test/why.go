package test

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"tiptoe/ai/tree"
	"tiptoe/game/overlay/inspect"
	"tiptoe/game/sim"
)

// runningPaths describes the way from the root to each node that is at work.
func runningPaths(trace tree.Trace) (paths []string) {
	for i, node := range trace.Nodes {
		if node.Running && runningChild(trace, i) < 0 {
			paths = append(paths, pathTo(trace, i))
		}
	}
	return paths
}

func runningChild(trace tree.Trace, parent int) int {
	return slices.IndexFunc(trace.Nodes, func(n tree.TraceNode) bool { return n.Parent == parent && n.Running })
}

// pathTo reads like "forever > select > [has_lead] look_into_it: select > wait(1.5s)".
func pathTo(trace tree.Trace, node int) string {
	var labels []string
	for ; node >= 0; node = trace.Nodes[node].Parent {
		labels = append(labels, branchName(trace.Nodes[node]))
	}
	slices.Reverse(labels)
	return strings.Join(labels, " > ")
}

func branchName(n tree.TraceNode) string {
	if n.Decorator != nil {
		return fmt.Sprintf("[%s] %s", n.Decorator.Label, n.Label)
	}
	return n.Label
}

// whyNotStarted says what stands between the running path and each place where a tree holds a name.
func whyNotStarted(trace tree.Trace, name string) (reasons []string) {
	const most = 4
	if len(trace.Nodes) == 0 {
		return nil
	}
	for i, node := range trace.Nodes {
		if !holdsName(node.Starts, name) {
			continue
		}
		if reason := whyIdle(trace, i, name); !slices.Contains(reasons, reason) && len(reasons) < most {
			reasons = append(reasons, reason)
		}
	}
	if len(reasons) == 0 {
		return []string{fmt.Sprintf("its tree, %s, does not hold %s just now", trace.Tree, name)}
	}
	return reasons
}

func whyIdle(trace tree.Trace, node int, name string) string {
	if trace.Nodes[node].Running {
		return name + " is running, but it started before the step before this one"
	}
	if !trace.Nodes[0].Running {
		return "its tree is not running"
	}
	for !trace.Nodes[trace.Nodes[node].Parent].Running {
		node = trace.Nodes[node].Parent
	}
	branch, other := trace.Nodes[node], runningChild(trace, trace.Nodes[node].Parent)
	subject := name
	if !holdsName(branch.Starts, name) {
		subject = fmt.Sprintf("%s is under %q, which", name, branch.Label)
	}
	var reason string
	switch {
	case branch.Barred:
		reason = "failed"
	case other >= 0 && other < node:
		reason = fmt.Sprintf("comes after %q, and that is running", branchName(trace.Nodes[other]))
	case branch.Decorator != nil && branch.Decorator.Answer == tree.No:
		reason = "is kept shut by " + answers(*branch.Decorator)
	case other >= 0:
		reason = fmt.Sprintf("was passed, and %q is running", branchName(trace.Nodes[other]))
	default:
		reason = fmt.Sprintf("waits for %q", trace.Nodes[branch.Parent].Label)
	}
	return strings.Join(append([]string{subject + " " + reason}, branch.Notes...), "; ")
}

// answers reads like "armed and not hurt: no (armed: yes, not hurt: no (hurt: yes))".
func answers(d tree.TraceDecorator) string {
	var parts []string
	for _, operand := range d.Operands {
		parts = append(parts, answers(operand))
	}
	text := inspect.Answers(tree.TraceDecorator{Label: d.Label, Answer: d.Answer})
	if len(parts) > 0 {
		text += " (" + strings.Join(parts, ", ") + ")"
	}
	return text
}

// term matches a word of a condition, and its arguments if it has any.
var term = regexp.MustCompile(`([\pL_][\pL\pN_]*)(\([^()]*\))?`)

// valuesIn gives what the facts and the conditions that some text names now are for a guard.
func valuesIn(m *sim.Match, a actor, condition string) (values []string) {
	known := map[string]string{}
	for _, entry := range m.Facts.Describe(a.id) {
		known[entry.Name] = entry.Value
	}
	for _, f := range a.tree(m).Facts {
		known[strings.ToLower(f.Name)] = cmp.Or(f.Value.Text(a.id), "not set")
	}
	for _, found := range term.FindAllStringSubmatch(condition, -1) {
		if probe, err := m.Guards.Library().Condition(a.spec, found[0], "", 0); err == nil {
			values = append(values, fmt.Sprintf("%s is %t", found[0], probe.Holds(a.id)))
		} else if text := known[strings.ToLower(found[0])]; text != "" {
			values = append(values, found[0]+" is "+text)
		}
		for _, argument := range term.FindAllString(found[2], -1) {
			if text := known[strings.ToLower(argument)]; text != "" {
				values = append(values, argument+" is "+text)
			}
		}
	}
	slices.Sort(values)
	return slices.Compact(values)
}
