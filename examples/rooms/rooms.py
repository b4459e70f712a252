"""An assistant that books meeting rooms, on LangGraph."""

from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

SEATS = {"Attic": 4, "Cellar": 12}


def find_rooms(people: int) -> list[str]:
    """Lists the rooms that are large enough."""
    return [room for room, seats in SEATS.items() if seats >= people]


def book_room(room: str, hour: int) -> str:
    """Books a room for one hour today, from 0 to 23."""
    return f"Booked {room} at {hour}:00."


model = ChatOpenAI(model="gpt-5.2").bind_tools([find_rooms, book_room])

builder = StateGraph(MessagesState)
builder.add_node("assistant", lambda state: {"messages": [model.invoke(state["messages"])]})
builder.add_node("tools", ToolNode([find_rooms, book_room]))
builder.add_edge(START, "assistant")
builder.add_conditional_edges("assistant", tools_condition)
builder.add_edge("tools", "assistant")
graph = builder.compile()
