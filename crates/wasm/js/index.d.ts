export * from "../pkg/mazewright.js";
