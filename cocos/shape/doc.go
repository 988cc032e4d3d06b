// Package shape holds nodes that need no texture: plain rectangles and gradients ([Rect]),
// circles and rounded rectangles ([Rounded]), any number of lines, polygons and curves
// ([Drawing]), and motion trails ([Trail]).
//
// All but Rect have anti-aliased edges, worked out for the scale that they are drawn at.
// They batch with each other and with sprites.
package shape
