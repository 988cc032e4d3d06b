// Package geom holds the engine's plane geometry: points, sizes, rectangles and
// affine transforms.
//
// Lengths are in design points, y points up, and angles are degrees clockwise.
package geom
