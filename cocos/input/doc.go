// Package input reads the window's pointers, and gives them in design points.
//
// Games mostly listen on nodes, which add hit testing: see Node.OnPointer.
package input
