// Package prefetch asks the processor to bring memory into its cache while other work goes
// on. Go has no way to say that, so it is a few lines of assembly, and does nothing on
// processors that have none here.
package prefetch
