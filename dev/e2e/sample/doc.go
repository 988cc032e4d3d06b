// Package sample tests the sample as a whole: as a program on a desktop, and through an hour of
// random input.
package sample
