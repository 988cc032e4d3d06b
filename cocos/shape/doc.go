// Package shape holds nodes that draw with no texture. They batch with sprites.
package shape
