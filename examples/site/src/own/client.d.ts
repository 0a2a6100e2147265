// The types of imported pictures and stylesheets, for an operator's project.
/// <reference types="vite/client" />
