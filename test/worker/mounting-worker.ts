import { Hono } from "hono";
import { app, createWorker } from "../../src/worker/index.ts";

export default new Hono()
  .route("/srl", app)
  .route("/damaged", createWorker({ model: new Uint8Array(64) }).app)
  .get("/srl/mine", (c) => c.text("mine"));
