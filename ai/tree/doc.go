// Package tree runs behaviour trees that sleep. A tree gets a pass only when
// something it waits on happens: a fact it read changes, a task reports or a
// deadline comes. It starts and ends the same work on the same ticks as it
// would with a pass every tick.
//
// # Describe a behaviour
//
// Choose with [Select], [Fallback], [Scored] and [Random]. Order work with
// [Sequence], and overlap it with [All], [Any] and [Race]. Loop with [Forever],
// [Repeat] and [RepeatWhile]. Change results with [Invert] and [Succeed], and use
// time with [Wait] and [Timeout]. The work itself is a [Task], an [Act] or a
// [State]. [Socket] runs a subtree chosen per agent. [Build] makes the [Tree]
// that any number of agents share. [TaskFrom], [WaitFrom] and the like ask for
// their arguments each time they start.
//
// # Guard a branch
//
// [When] puts a [Decorator] on a branch: [Watch] for facts, [Poll] for anything
// else, [Cooldown], [KeyedCooldown], [Retry] and [Plugged], joined by
// [Not], [And] and [Or].
//
// # Let work finish
//
// A branch that loses its place is cancelled at once unless it holds: see
// [Commit] and [Graceful].
//
// # Run it
//
// Attach trees to agents in a [Scheduler] and call [Scheduler.Update] each tick.
// Then work the tasks of each [Kind] in a batch, through [Kind.Jobs].
//
// # Extend it
//
// [CustomNode] and [CustomDecorator] say through their [Context] what they wait on.
//
// # See why
//
// [Scheduler.Trace] shows one agent's tree and what it waits on.
// [Scheduler.Profile] ranks what wakes trees, and [Scheduler.SetPolling] turns
// sleep off. [Scheduler.OnWake], [Scheduler.OnTask], [Scheduler.OnAct] and
// [Scheduler.OnSubtree] report each event. A [Probe] asks a condition from outside.
//
// Nothing in the package is safe for concurrent use.
package tree
