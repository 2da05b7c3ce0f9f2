mod large;
mod small;
