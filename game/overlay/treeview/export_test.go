//go:build !js

package treeview

import "tiptoe/ai/geom"

// Select selects the first node of a name.
func (p *Pane) Select(name string) {
	for _, n := range p.graph.Nodes {
		if n.Name() == name {
			p.choose(n)
			return
		}
	}
	panic("there is no node " + name)
}

// UnfoldAll presses that button, and zooms.
func (p *Pane) UnfoldAll(zoom float32) {
	p.view.unfoldAll()
	p.view.zoom = zoom
}

// Pan drags the graph by some pixels.
func (p *Pane) Pan(by geom.Vec) { p.view.pan(by) }
