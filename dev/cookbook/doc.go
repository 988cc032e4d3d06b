// Package cookbook holds the recipes of docs/guide/cookbook.md. Its tests play each one, draw
// the page's pictures, and check that the page shows this code.
package cookbook
