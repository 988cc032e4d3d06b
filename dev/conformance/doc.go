// Package conformance replays recordings of Cocos2d-x 3.17 through the public API. It is
// all tests.
//
// The recordings are in testdata/reference, whose FORMAT.md explains them. Set
// COCOS_REFERENCE_DIR to replay another folder, which may hold only some of the files; a
// relative path is from the root of the module.
package conformance
