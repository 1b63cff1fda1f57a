"""A teacher's course on its way into a site: checked, packed, and previewed while it is written.

The browser never loads this package. ``template`` is what ``bothends new`` writes.
"""
