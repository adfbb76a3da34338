//! Recipes in, levels out.
