import type { IncomingHttpHeaders } from "node:http";
import { anthropic } from "./anthropic.js";
import type { Api } from "./api.js";
import { gemini } from "./gemini.js";
import { openaiChat } from "./openai-chat.js";
import { openaiResponses } from "./openai-responses.js";

export function apiAt(path: string): Api | undefined {
  return [openaiChat, openaiResponses, anthropic, gemini].find((api) => api.path.test(path));
}

/** Whose errors the client can read, even at a path that none of the APIs has. */
export function makerOf(url: URL, headers: IncomingHttpHeaders): Api {
  const isGoogle = "x-goog-api-key" in headers || url.searchParams.has("key") || url.pathname.includes("/v1beta/");
  const isAnthropic = "anthropic-version" in headers || "x-api-key" in headers;
  return apiAt(url.pathname) ?? (isGoogle ? gemini : isAnthropic ? anthropic : openaiChat);
}

/** A request may carry several, as when an SDK adds a token from the environment. `api-key` is Azure's. */
export function keysIn(url: URL, headers: IncomingHttpHeaders): string[] {
  const bearer = headers.authorization?.replace(/^Bearer\s+/i, "");
  const keys = [
    bearer,
    headers["x-api-key"],
    headers["x-goog-api-key"],
    headers["api-key"],
    url.searchParams.get("key"),
  ];
  return keys.filter((key) => typeof key === "string");
}
