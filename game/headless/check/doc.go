// Package check is the level designer's linter.
//
// To learn what a level holds and what is wrong with it, call [Run], then print
// the [Report] or encode it as JSON. [Report.Err] says whether the check failed.
//
// To see where the guards walk and look, call [Picture]. Neither needs a display.
package check
