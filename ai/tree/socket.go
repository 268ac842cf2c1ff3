package tree

import (
	"errors"
	"slices"

	"tiptoe/ai/fact"
)

// socketWords is the size of the frame that a socket keeps.
const socketWords = 2

var errSocketInItself = errors.New("the socket is filled with a tree that runs the same socket")

// SocketKey names a place where each agent may have a subtree of its own.
type SocketKey struct {
	scheduler *Scheduler
	plugs     *fact.Key[*Tree]
}

// NewSocket makes a socket. What fills it is a fact of that name.
func NewSocket(s *Scheduler, name string) *SocketKey {
	return &SocketKey{s, fact.New[*Tree](s.facts, name)}
}

// Name is the name given to [NewSocket].
func (k *SocketKey) Name() string { return k.plugs.Name() }

// Plug fills an agent's socket, or empties it if t is nil. Plugging in the tree
// that is there already changes nothing.
func (k *SocketKey) Plug(id fact.ID, t *Tree) {
	if t == nil {
		k.plugs.Remove(id)
		return
	}
	k.scheduler.mustOwn(t)
	k.plugs.Set(id, t)
}

// Current returns what fills an agent's socket, or nil.
func (k *SocketKey) Current(id fact.ID) *Tree { return k.plugs.Peek(id) }

// Plugged is open while the agent's socket is filled.
func Plugged(k *SocketKey) Decorator { return Watch("plugged "+k.Name(), k.plugs.Has) }

// Socket runs a private copy of whatever fills the agent's socket, and fails if
// nothing does. When the plug changes, the old copy is stopped and the new one
// started. A copy's cooldowns last until then. A socket inside itself fails.
func Socket(k *SocketKey) Node {
	n := composite("socket "+k.Name(), stepSocket, nil)
	n.socket, n.owner = k, k.scheduler
	n.end = func(p *pass, n *node, _ Outcome) {
		if plug := p.pluggedFrame(n); plug.program != 0 {
			left := p.enter(plug)
			p.cancel(p.tree().root())
			p.enter(left)
		}
	}
	return n
}

// pluggedFrame returns the copy that a node holds, if it is a socket that has one.
func (p *pass) pluggedFrame(n *node) frame {
	if n.socket == nil {
		return frame{}
	}
	return p.frameAt(p.base + n.persistent)
}

func stepSocket(p *pass, n *node) Status {
	if slices.Contains(p.sockets, n.socket) {
		p.reportError(n.label, errSocketInItself)
		return Failure
	}
	plug, s := p.pluggedFrame(n), p.scheduler
	if p.stopping {
		return stepPlug(p, n, (*pass).step)
	}
	wanted := n.socket.plugs.Get(p.watcher.Reader(p.agent))
	if wanted != s.programs[plug.program].tree {
		if plug.program != 0 && stepPlug(p, n, (*pass).softStop) == Running {
			return Running
		}
		if p.aborted {
			return interrupted
		}
		s.release(plug)
		if plug = (frame{}); wanted != nil {
			plug = s.newFrame(wanted)
		}
		p.store(p.base+n.persistent, plug.program)
		p.store(p.base+n.persistent+1, plug.base)
	}
	if wanted == nil {
		return Failure
	}
	return stepPlug(p, n, (*pass).step)
}

func stepPlug(p *pass, n *node, step func(*pass, *node) Status) Status {
	p.sockets = append(p.sockets, n.socket)
	left := p.enter(p.pluggedFrame(n))
	status := step(p, p.tree().root())
	p.enter(left)
	p.sockets = p.sockets[:len(p.sockets)-1]
	return status
}
